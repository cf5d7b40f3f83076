package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"time"

	"referee/bot/web"
	"referee/cmd/referee/internal/backups"
	"referee/cmd/referee/internal/config"
	"referee/commands"
	"referee/store"
)

// Listen and Data reach Run through the config.
type classroomCmd struct {
	Listen string `placeholder:"ADDRESS" help:"Where to serve the pages; port 0 picks a free one (default 0.0.0.0:8088, which is every network)."`
	dataFlag
	NewLink bool `help:"Only print a new teacher's link, in place of all earlier ones. It works while the classroom runs."`
}

// Run serves the classroom alone.
func (cmd classroomCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	if cmd.NewLink {
		link, err := replaceLinks(ctx, c.Store)
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("%s has no classroom yet, so start \"referee classroom\". If yours was started with --data, give the same here", config.Mask(c.Store))
		} else if err != nil {
			return advise(err, c)
		}
		_, err = fmt.Fprintf(term.out, "Teacher's link: %s\n\nEarlier links no longer work, and whoever used them is signed out. Pupils and co-teachers are not.\n", link)
		return err
	}
	c.WebListen = cmp.Or(c.WebListen, config.ClassroomListen)
	return serve(ctx, term, c, webPlatform(cmd.announce))
}

// replaceLinks works whether or not another process has the store open.
func replaceLinks(ctx context.Context, location string) (string, error) {
	// Looking first keeps a mistyped folder from being given a store.
	st, err := store.View(location)
	if errors.Is(err, store.ErrInUse) {
		return backups.AskForLink(ctx, location)
	}
	if err == nil {
		err = st.Close()
	}
	if err == nil {
		st, err = store.Open(location)
	}
	if err != nil {
		return "", err
	}
	link, err := web.ReplaceLinks(ctx, st)
	return link, errors.Join(err, st.Close())
}

// An announcer says where the classroom is, and how its teacher gets in.
type announcer func(context.Context, *host, *web.Server) (string, error)

func webPlatform(announce announcer) platform {
	return platform{web.Platform(), func(ctx context.Context, h *host, service *commands.Service) error {
		server, err := web.Listen(web.Config{
			Listen: h.config.WebListen, URL: h.config.WebURL, Store: h.store, Log: h.log, Service: service,
			Others: slices.DeleteFunc(slices.Clone(h.services), func(other *commands.Service) bool { return other == service }),
		})
		if errors.Is(err, syscall.EADDRINUSE) {
			return fmt.Errorf("%w; give another port to --listen or web_listen, or port 0 to pick a free one", err)
		} else if err != nil {
			return err
		}
		// A class can go on without a new link, as it must when the disk is full.
		if text, err := announce(ctx, h, server); err != nil {
			h.log.Error("no teacher's link was made; earlier ones still work", "classroom", server.URLs()[0], "err", err)
		} else {
			fmt.Fprint(h.out, text)
		}
		return server.Serve(ctx)
	}}
}

// announce makes a link at each start, since an earlier one cannot be read back.
func (cmd classroomCmd) announce(ctx context.Context, h *host, server *web.Server) (string, error) {
	link, err := server.TeacherLink(ctx, time.Time{})
	urls, data := server.URLs(), ""
	if cmd.Data != "" {
		data = ` --data "` + cmd.Data + `"`
	}
	text := "The classroom is ready at " + urls[0] + "\n" +
		"Teacher's link: " + link + "\n\n" +
		"Open the teacher's link to make a class. Keep it to yourself: it opens every class.\n"
	if len(urls) > 1 {
		text += "If pupils cannot reach that address, this computer is also at " + strings.Join(urls[1:], " and ") + "\n"
	}
	if strings.HasPrefix(urls[0], "http://127.") {
		text += "Only this computer can reach that address. For pupils' devices, join their network, and start without --listen.\n"
	}
	return text + "\nEverything is kept in " + config.Mask(h.config.Store) + "\n" +
		"  To save a copy:               referee backup" + data + " FILE\n" +
		"  If a link is lost or shared:  referee classroom" + data + " --new-link\n" +
		"Ctrl+C stops the classroom.\n", err
}

// announceBesideBot is for a server, whose output may be kept in a log. So it
// gives a link only while one is needed, and that link does not last.
func announceBesideBot(ctx context.Context, _ *host, server *web.Server) (string, error) {
	text := "The classroom is ready at " + server.URLs()[0] + "\n"
	if claimed, err := server.HasTeacher(ctx); claimed || err != nil {
		return text + "For a new teacher's link, run \"referee classroom --new-link\".\n", err
	}
	link, err := server.TeacherLink(ctx, time.Now().Add(time.Hour))
	return text + "Teacher's link: " + link + "\nIt works for an hour. \"referee classroom --new-link\" makes one that lasts.\n", err
}
