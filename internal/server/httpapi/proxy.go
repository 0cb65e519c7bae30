package httpapi

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// tokenHeader carries a player's token. A page cannot use Authorization for that,
// because it would replace the password that a proxy in front may ask for.
const tokenHeader = "X-Arcade-Token"

// tokenOf also takes a Bearer token. Other schemes are for a proxy in front.
func tokenOf(r *http.Request) string {
	if token := strings.TrimSpace(r.Header.Get(tokenHeader)); token != "" {
		return token
	}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// clientOf returns a request's address: the last in its chain that is not a
// trusted proxy's. Whatever stands before that, the client could have made up.
func clientOf(r *http.Request, proxies []netip.Prefix) string {
	return connectionOf(r, proxies).Client.String()
}

// A Connection is what the server makes of the way by which a request came.
type Connection struct {
	Client netip.Addr // whose limits the request counts against
	// Ignored says that X-Forwarded-For had more addresses, which Client is not trusted to give.
	Ignored bool
	// Believed says that Client was taken from X-Forwarded-For.
	Believed bool
}

func connectionOf(r *http.Request, proxies []netip.Prefix) (c Connection) {
	c.Client, _ = parseHop(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		address, ok := parseHop(strings.TrimSpace(hop))
		if !ok {
			break
		}
		if !slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(c.Client) }) {
			c.Ignored = true
			break
		}
		c.Client, c.Believed = address, true
	}
	return c
}

// parseHop reads an address, which some gateways write with a port or in brackets.
func parseHop(text string) (_ netip.Addr, ok bool) {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap(), true
	}
	address, err := netip.ParseAddr(strings.Trim(text, "[]"))
	return address.Unmap(), err == nil
}

// Probe answers with the request's [Connection], for `arcade doctor`.
func Probe(proxies []netip.Prefix) http.Handler {
	return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		respond(out, http.StatusOK, connectionOf(r, proxies), nil)
	})
}

// socketOrigins returns the hosts, besides the request's own, whose pages may open a
// socket. A proxy may drop the port from Host, or replace Host altogether.
func (a *routes) socketOrigins(r *http.Request) []string {
	var origins []string
	if !strings.Contains(r.Host, ":") {
		origins = append(origins, r.Host+":*")
	}
	if public, err := url.Parse(a.server.PublicURL); err == nil && public.Host != "" {
		origins = append(origins, strings.ReplaceAll(public.Host, "[", `\[`)) // a pattern, in which [ is special
	}
	return origins
}
