package maze

var ringmasterStanding = newSprite(`
          ████████
          ████████
          ▒▒▒▒▒▒▒▒
       ▀▀▀▀▀▀▀▀▀▀▀▀▀▀
█▄█▄█    ██▀████▀██
▀███▀  ▄ ████▀▀████ ▄
 ▄▄▄   ▀▄▀  ▄▄▄▄  ▀▄▀
 ███      ▀██▄▄██▀
 ▀███▄▄▄▄▄▄ ▄▄ ▄▄ ▄▄▄▄
  ▀████████ ██▀██ ██████▄
     ▀▀▀████▄ ▄ ▄████▀ ▀██▄
        ███▀██▄██▀███  ▄██▀
        ███▀█████▀███ ██▀
        ▄▄▄ ▄▄▄▄▄ ▄▄▄
       ███ ███████ ███
      ▄██ ████ ████ ██▄
      █▀  ████ ████  ▀█
          ▀▀▀▀ ▀▀▀▀
          ▀███ ███▀
           ███ ███
       ▄████▀█ █▀████▄`)

var ringmasterBowing = newSprite(`
    ████████
    ████████
    ▒▒▒▒▒▒▒▒
 ▀▀▀▀▀▀▀▀▀▀▀▀▀▀
           ███
            ▄▄▄
             ███▄
            ▄▄████▄ ▄████▄
       ▄▄██████████ ███████
     ▄████████▀████ ████▄▄█
    ▄███████▀▄███▀  █▀▀▀████
   ▄███▀▄ ▄▄███▀     ██▄
  ▄██▀▄█▄▄▄▄
 ▄██▀▄███████
▄█▀  ████▀███
▀    ███ ████
     ▀▀▀ ▀▀▀
     ███ ███
     ███ ███▄
     █▀█▄▀█▀███▄▄`)

// patter is what the ringmaster cries, in lines that fit beside him.
var patter = [...]string{
	"STEP THIS WAY,",
	"GOOD PEOPLE!",
	"",
	"BEHIND THIS FLAP",
	"WAITS THE TYRANT",
	"LIZARD HIMSELF:",
	"",
	"T. REX!",
	"",
	"SIXTY-SIX MILLION",
	"YEARS WITHOUT",
	"HIS DINNER.",
	"",
	"ONE WAY IN.",
	"ONE WAY OUT.",
	"NO REFUNDS.",
	"",
	"WHO WILL BE",
	"FIRST?",
}
