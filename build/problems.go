package build

import (
	"errors"

	"arcade/internal/manual"
)

// problems are what is wrong with an author's files. A build goes on after
// each, so that one run reports them all.
type problems struct {
	faults    []error
	deadLinks []error // faults too, unless the build is lenient
	warnings  []error
}

func (p *problems) fault(err error) {
	if err != nil {
		p.faults = append(p.faults, err)
	}
}

func (p *problems) dead(err error) { p.deadLinks = append(p.deadLinks, err) }
func (p *problems) warn(err error) { p.warnings = append(p.warnings, err) }

func (p *problems) warnOfOmissions(folder manual.Folder, left []manual.Omission) {
	for _, o := range left {
		p.warn(folder.Warning(o))
	}
}

func (p *problems) include(others problems) {
	p.faults = append(p.faults, others.faults...)
	p.deadLinks = append(p.deadLinks, others.deadLinks...)
	p.warnings = append(p.warnings, others.warnings...)
}

// verdict returns the warnings, and what stops the build, by file and line.
func (p *problems) verdict(lenient bool) (warnings []error, err error) {
	faults, warnings, dead := p.faults, p.warnings, errors.Join(p.deadLinks...)
	if lenient {
		warnings = append(warnings, dead)
	} else {
		faults = append(faults, dead)
	}
	return manual.SortFaults(warnings...), errors.Join(manual.SortFaults(faults...)...)
}
