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
	"referee/cmd/referee/internal/config"
	"referee/commands"
)

// Listen and Data reach Run through the config.
type classroomCmd struct {
	Listen string `placeholder:"ADDRESS" help:"Where to serve the pages; port 0 picks a free one (default 0.0.0.0:8088, which is every network)."`
	dataFlag
}

// Run serves the classroom alone.
func (cmd classroomCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	c.WebListen = cmp.Or(c.WebListen, config.ClassroomListen)
	return serve(ctx, term, c, webPlatform(cmd.announce))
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
