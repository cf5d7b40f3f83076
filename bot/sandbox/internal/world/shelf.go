package world

import (
	"cmp"
	"slices"

	"referee/bot/sandbox/internal/wire"
)

// A shelf keeps messages and files. The world's lock guards it.
type shelf interface {
	// apply makes all of a change, or none of it.
	apply(change) error
	// message returns nil if there is no such message.
	message(channel, id wire.ID) (*Message, error)
	// walk visits a channel's messages, newest first, until visit returns false.
	walk(channel wire.ID, visit func(*Message) bool) error
	// file returns nil if there is no such file.
	file(id wire.ID) ([]byte, error)
	close() error
}

// A change is one commit. Any part of it may be absent.
type change struct {
	put       *Message
	remove    *Message
	addFiles  []file
	dropFiles []wire.Attachment
	purge     []wire.ID // channels to empty
	roster    *roster
	lastID    wire.ID
}

// memory is a shelf that lasts as long as the process.
type memory struct {
	channels map[wire.ID][]*Message // in order of ID
	files    map[wire.ID][]byte
}

func newMemory() *memory {
	return &memory{channels: map[wire.ID][]*Message{}, files: map[wire.ID][]byte{}}
}

func (s *memory) search(channel, id wire.ID) (int, bool) {
	return slices.BinarySearchFunc(s.channels[channel], id, func(m *Message, id wire.ID) int {
		return cmp.Compare(m.ID, id)
	})
}

func (s *memory) apply(c change) error {
	if m := c.put; m != nil {
		if i, ok := s.search(m.Channel, m.ID); ok {
			s.channels[m.Channel][i] = m
		} else {
			s.channels[m.Channel] = slices.Insert(s.channels[m.Channel], i, m)
		}
	}
	if m := c.remove; m != nil {
		if i, ok := s.search(m.Channel, m.ID); ok {
			s.channels[m.Channel] = slices.Delete(s.channels[m.Channel], i, i+1)
		}
	}
	for _, channel := range c.purge {
		for _, m := range s.channels[channel] {
			c.dropFiles = append(c.dropFiles, m.Files...)
		}
		delete(s.channels, channel)
	}
	for _, f := range c.addFiles {
		s.files[f.id] = f.data
	}
	for _, a := range c.dropFiles {
		delete(s.files, a.ID)
	}
	return nil
}

func (s *memory) message(channel, id wire.ID) (m *Message, _ error) {
	if i, ok := s.search(channel, id); ok {
		m = s.channels[channel][i]
	}
	return m, nil
}

func (s *memory) walk(channel wire.ID, visit func(*Message) bool) error {
	for _, m := range slices.Backward(s.channels[channel]) {
		if !visit(m) {
			break
		}
	}
	return nil
}

func (s *memory) file(id wire.ID) ([]byte, error) { return s.files[id], nil }

func (*memory) close() error { return nil }
