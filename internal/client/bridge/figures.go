package bridge

import (
	"arcade/internal/client"
	"arcade/internal/client/figure"
)

// Figures is the calls of an engine that was opened for a manual's figures. They are those of [figure.Player].
type Figures struct{ client *client.Client }

// OpenFigure returns why it cannot show a figure, or "".
func (f Figures) OpenFigure(record, title, name string) (problem string) {
	if err := f.client.Figure.Open(figure.Source{Record: record, Title: title, Name: name}); err != nil {
		return err.Error()
	}
	return ""
}

func (f Figures) ResetFigure()            { f.client.Figure.Reset() }
func (f Figures) SeekFigure(position int) { f.client.Figure.Seek(position) }
func (f Figures) WatchFigure()            { f.client.Figure.Watch() }
