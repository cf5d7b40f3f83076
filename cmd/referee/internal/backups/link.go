package backups

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"referee/store"
)

// linkRequest must be sent, so that merely connecting signs no teacher out.
const linkRequest = "new link\n"

type linkAnswer struct {
	Link, Fault string
	NoClassroom bool
}

// AskForLink gets a new teacher's link from the process that has a store open.
func AskForLink(ctx context.Context, storePath string) (string, error) {
	var answer linkAnswer
	err := dial(ctx, storePath, linkSocket, func(c io.ReadWriter) error {
		if _, err := io.WriteString(c, linkRequest); err != nil {
			return err
		}
		return json.NewDecoder(c).Decode(&answer)
	})
	switch {
	case err != nil:
		return "", fmt.Errorf("the process that has %s open did not answer, so stop it and try again: %w", storePath, err)
	case answer.NoClassroom:
		return "", store.ErrNotFound
	case answer.Fault != "":
		return "", errors.New(answer.Fault)
	}
	return answer.Link, nil
}

func answerLink(ctx context.Context, c io.ReadWriter, newLink func(context.Context) (string, error)) error {
	request := make([]byte, len(linkRequest))
	if _, err := io.ReadFull(c, request); err != nil || string(request) != linkRequest {
		return errors.Join(errors.New("the request was not understood"), err)
	}
	link, err := newLink(ctx)
	answer := linkAnswer{Link: link}
	if err != nil {
		answer = linkAnswer{Fault: err.Error(), NoClassroom: errors.Is(err, store.ErrNotFound)}
	}
	return json.NewEncoder(c).Encode(answer)
}
