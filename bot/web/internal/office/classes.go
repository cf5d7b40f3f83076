package office

import (
	"cmp"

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
