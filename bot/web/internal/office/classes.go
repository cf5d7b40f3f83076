package office

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"referee/bot/web/internal/roster"
	"referee/rules/say"

	"referee/bot/web/internal/site"
)

func showClasses(v *site.Visit, problem error) error {
	classes, _, err := v.Site.Roster.Classes(v.Context())
	return show(v, "classes", site.Page{Title: v.T("Your classes")}, classes, cmp.Or(err, problem))
}

func makeClass(v *site.Visit) error {
	form := v.R.PostFormValue
	class, err := v.Site.Roster.MakeClass(v.Context(), form("name"), cmp.Or(form("teacher"), v.T("Teacher")), form("nonce"))
	if err != nil {
		return showClasses(v, err)
	}
	return v.Redirect(site.ClassPath(class.ID) + "/code")
}

func renameClass(v *site.Visit) error {
	return v.Site.Roster.RenameClass(v.Context(), v.Class.ID, v.R.PostFormValue("name"))
}

func setJoining(v *site.Visit) error {
	return v.Site.Roster.SetClosed(v.Context(), v.Class.ID, v.R.PostFormValue("joining") != "open")
}

func changeCode(v *site.Visit) error { return v.Site.Roster.ChangeCode(v.Context(), v.Class.ID) }

var errNotOwner = site.Refuse(http.StatusForbidden, say.T("Only the teacher who made this class can do that."))

func deleteClass(v *site.Visit) error {
	if !v.Person.Owner {
		return errNotOwner
	}
	if !strings.EqualFold(roster.TidyName(v.R.PostFormValue("confirm")), v.Class.Name) {
		return showList(v, site.Refuse(http.StatusUnprocessableEntity, say.T("To delete this class, type its name: {name}", "name", v.Class.Name)))
	}
	ctx := context.WithoutCancel(v.Context()) // this visit is one of those that will be ended
	if err := v.Site.Roster.MarkDeleted(ctx, v.Class.ID); err != nil {
		return err
	}
	v.Site.EndStaleVisits(ctx)
	if err := erase(ctx, v.Site, v.Class.ID); err != nil {
		return err
	}
	return v.Redirect("/classes")
}

// erase removes the data of a class that is marked as deleted.
func erase(ctx context.Context, s *site.Site, class string) error {
	people, err := s.Roster.Remaining(ctx, class)
	if err != nil {
		return err
	}
	for _, id := range people {
		if err := s.Service.Forget(ctx, id); err != nil {
			return err
		}
	}
	return s.Service.EraseGuild(ctx, class)
}

// finishDeleting erases the classes whose deletion a crash or a fault cut short.
func finishDeleting(ctx context.Context, s *site.Site) {
	_, deleted, err := s.Roster.Classes(ctx)
	for _, class := range deleted {
		err = errors.Join(err, erase(ctx, s, class))
	}
	if err != nil && ctx.Err() == nil {
		s.Log.Error("a deleted class still has data; the next start tries again", "err", err)
	}
}
