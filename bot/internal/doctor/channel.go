package doctor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

const notice = "Referee's host is checking that the bot works here. This will be gone in a moment."

// checkChannel does in a channel what a game and a lesson would. Permissions are
// found by trying them, since only Discord knows all that bears on them.
func (e *examination) checkChannel(ctx context.Context, id string) {
	var channel discordgo.Channel
	err := e.bot.Call(ctx, "read the channel", http.MethodGet, "channels/"+id, nil, &channel)
	holdsMessages := []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildVoice}
	switch {
	case codeOf(err) == discordgo.ErrCodeUnknownChannel:
		e.fail("Channel", err, "Right-click the channel in Discord, choose Copy Link, and give that to --channel.")
	case codeOf(err) == discordgo.ErrCodeMissingAccess:
		e.fail("Channel", err, "Give the bot the permission View Channel there. In a private thread, mention the bot. If it is not on the server, open "+e.app.Invite)
	case err != nil:
		e.fail("Channel", err, tryLater)
	case !channel.IsThread() && !slices.Contains(holdsMessages, channel.Type):
		e.fail("Channel", errors.New("it is not a server's text channel"), "Give --channel the one where games will be played.")
	default:
		e.pass("Channel", "The bot can see it.")
		e.checkWriting(ctx, &channel)
		return
	}
	for _, check := range []string{"Posting", "Pictures", "Thread", "Permissions"} {
		e.skip(check, "It needs the channel.")
	}
}

func (e *examination) checkWriting(ctx context.Context, channel *discordgo.Channel) {
	before, sending := e.failed, "Send Messages"
	if channel.IsThread() {
		sending = "Send Messages in Threads"
	}
	if message, err := e.post(ctx, channel.ID); e.allowed("Posting", err, sending) {
		e.pass("Posting", "The bot can post there.")
		e.checkPictures(ctx, message)
		e.remove(ctx, message)
	} else {
		e.skip("Pictures", "It needs a message.")
	}
	if channel.IsThread() || channel.Type == discordgo.ChannelTypeGuildVoice {
		e.skip("Thread", "None can be started there. Give --channel a text channel to try that.")
	} else {
		e.checkThread(ctx, channel.ID)
	}
	switch {
	case e.missing != nil:
		e.print("FAIL", "Permissions", "Missing there: "+strings.Join(e.missing, ", ")+".")
	case e.failed > before || ctx.Err() != nil:
		e.skip("Permissions", "Not all could be tried.")
	default:
		e.pass("Permissions", "The bot has each one that was tried.")
	}
}

// allowed reports whether a call worked. If not, it fails the check, and names
// the permission if that is what was lacking.
func (e *examination) allowed(check string, err error, permission string) bool {
	const blockedByAutoMod = 200000
	switch code := codeOf(err); {
	case err == nil:
		return true
	case code == discordgo.ErrCodeMissingPermissions || code == discordgo.ErrCodeMissingAccess:
		e.missing = append(e.missing, permission)
		e.fail(check, err, "Give the bot the permission "+permission+", under Edit Channel, Permissions.")
	case code == discordgo.ErrCodeThreadIsLocked:
		e.fail(check, err, "Unlock the thread, or choose another channel.")
	case code == blockedByAutoMod:
		e.fail(check, err, "Exempt the bot's role under Server Settings, AutoMod.")
	default:
		e.fail(check, err, tryLater)
	}
	return false
}

// post returns the path of a new message. It sees the call through even if ctx
// ends meanwhile, so that the message can be removed.
func (e *examination) post(ctx context.Context, channel string) (message string, err error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	var posted struct{ ID string }
	path := "channels/" + channel + "/messages"
	err = e.bot.Call(context.WithoutCancel(ctx), "post a message", http.MethodPost, path, commands.Message{Text: notice}, &posted)
	return path + "/" + posted.ID, err
}

func (e *examination) remove(ctx context.Context, message string) {
	if err := e.bot.Call(context.WithoutCancel(ctx), "delete the message", http.MethodDelete, message, nil, nil); err != nil {
		e.fail("Cleaning up", err, "Delete the bot's test message by hand.")
	}
}

// checkPictures puts a picture on a message and replaces it, as a move does.
func (e *examination) checkPictures(ctx context.Context, message string) {
	for i, shade := range []color.Color{color.Black, color.White} {
		var edited struct{ Attachments []struct{ Filename string } }
		file := square(fmt.Sprintf("check%d.png", i), shade)
		m := commands.Message{Text: notice, Files: []commands.File{file}}
		err := e.bot.Call(ctx, "send a picture", http.MethodPatch, message, m, &edited)
		if err == nil && (len(edited.Attachments) != 1 || edited.Attachments[0].Filename != file.Name) {
			err = fmt.Errorf("the message holds %v, and should hold only %s", edited.Attachments, file.Name)
		}
		if !e.allowed("Pictures", err, "Attach Files") {
			return
		}
	}
	e.pass("Pictures", "The bot can send one, and replace it.")
}

func square(name string, shade color.Color) commands.File {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewPaletted(image.Rect(0, 0, 64, 64), color.Palette{shade})) // memory cannot fail
	return commands.File{Name: name, Data: data.Bytes(), Alt: "A plain square."}
}

func (e *examination) checkThread(ctx context.Context, channel string) {
	if ctx.Err() != nil {
		return
	}
	lasting := context.WithoutCancel(ctx)
	thread, err := e.bot.StartThread(lasting, channel, "Referee check")
	if !e.allowed("Thread", err, "Create Public Threads") {
		return
	}
	if message, err := e.post(ctx, thread); e.allowed("Thread", err, "Send Messages in Threads") {
		e.pass("Thread", "The bot can start one, and post in it.")
		e.remove(ctx, message)
	}

	// Deleting a thread takes a permission that the bot does not ask for.
	path := "channels/" + thread
	if e.bot.Call(lasting, "delete the thread", http.MethodDelete, path, nil, nil) == nil {
		return
	}
	if err := e.bot.Call(lasting, "archive the thread", http.MethodPatch, path, map[string]bool{"archived": true}, nil); err != nil {
		e.fail("Cleaning up", err, "Delete the thread \"Referee check\" by hand.")
		return
	}
	e.print("", "", "The empty thread \"Referee check\" is archived. A moderator can delete it.")
}

// codeOf returns Discord's code for a refusal, or 0.
func codeOf(err error) int {
	var refusal interface{ Code() int }
	if errors.As(err, &refusal) {
		return refusal.Code()
	}
	return 0
}
