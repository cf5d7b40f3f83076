package classroom_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"referee/cmd/referee/internal/classroom"
)

// fields makes a form from pairs of a name and a value.
func fields(pairs ...string) url.Values {
	form := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		form.Add(pair[0], pair[1])
	}
	return form
}

// expect checks a response's status, and that it shows some texts.
func expect(t *testing.T, got classroom.Response, status int, texts ...string) {
	t.Helper()
	shown := html.UnescapeString(got.Body)
	if got.Status != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(shown, text) }) {
		t.Errorf("%s: want %d with %q; got %d:\n%s", got.URL.Path, status, texts, got.Status, got.Body)
	}
}

// signedInAs returns the ID of whoever the first page takes a device to be.
func signedInAs(device *classroom.User) string { return device.Get("//").Find(`data-person="(\w+)"`) }

// listed returns the names on a class list, pupils first.
func listed(class *classroom.Class) string {
	var names []string
	for _, match := range regexp.MustCompile(`/people/\w+"><bdi>(.*?)</bdi>`).FindAllStringSubmatch(class.Teacher.Get("/people").Body, -1) {
		names = append(names, html.UnescapeString(match[1]))
	}
	return strings.Join(names, "|")
}

const cardCode = `pass-code[^>]*>([A-Z-]+)<`

func cardOf(teacher, pupil *classroom.User) string {
	return teacher.Post("/people/"+pupil.ID+"/card", nil).Find(cardCode)
}

// addCoTeacher returns a co-teacher, on a device of their own.
func addCoTeacher(school *classroom.School, class *classroom.Class, name string) *classroom.User {
	device := school.Stranger()
	device.Enter(class.Teacher.Post("/teachers", fields("teacher", name)).Find(cardCode))
	return device
}

func TestAPupilIsRememberedAfterARestart(t *testing.T) {
	school := classroom.Start(t)
	ada := school.NewClass("5B").Join("Ada")
	school.Restart()
	if got := signedInAs(ada); got != ada.ID {
		t.Errorf("the first page is that of %q; want Ada's, %q", got, ada.ID)
	}
}

func TestAClassCodeIsReadHoweverItIsTyped(t *testing.T) {
	school := classroom.Start(t)
	code := school.NewClass("5B").Code
	wide := strings.Map(func(r rune) rune { return r - 'A' + 'Ａ' }, code)
	digits := strings.NewReplacer("S", "5", "B", "8", "Z", "2", "G", "6").Replace(code)
	for _, typed := range []string{" " + strings.ToLower(code[:4]+" – "+code[4:]) + ".", wide, digits, school.URL + "/join/" + code} {
		expect(t, school.Stranger().Enter(typed), http.StatusOK, "Welcome to 5B")
	}
	expect(t, school.Stranger().Enter(code[1:]), http.StatusUnprocessableEntity, "A class code has 8 letters", code[1:])
	expect(t, school.Stranger().Enter("AAAA-AAAA"), http.StatusNotFound, "That code is not right", "AAAA-AAAA")
}

func TestAClassBehindOneAddressJoinsAtOnceWithTypos(t *testing.T) {
	school := classroom.Start(t)
	class := school.NewClass("5B")
	var pupils sync.WaitGroup
	for n := range 35 {
		device := school.Stranger()
		pupils.Go(func() {
			for range 5 {
				expect(t, device.Enter("AAAAAAAA"), http.StatusNotFound)
			}
			expect(t, device.Enter(class.Code), http.StatusOK, "Welcome to 5B")
			expect(t, device.Post("//join/"+class.Code, fields("name", fmt.Sprint("Pupil ", n))), http.StatusOK, "data-person")
		})
	}
	pupils.Wait()
	expect(t, class.Teacher.Get("/code"), http.StatusOK, "35 pupils have joined")
}

func TestTwoPupilsWithOneNameAreToldApart(t *testing.T) {
	school := classroom.Start(t)
	class := school.NewClass("5B")
	ada := class.Join("Ada")
	for _, same := range []string{"Ada", " ADA ", "A\u200bda", "Ａｄａ", "Ada.", "teacher", "Referee"} {
		expect(t, school.Stranger().Post("//join/"+class.Code, fields("name", same)), http.StatusConflict, "already", ` 2"`, "use your card")
	}
	for _, blank := range []string{"", " \u3164\u2800", strings.Repeat("a", 41)} {
		expect(t, school.Stranger().Post("//join/"+class.Code, fields("name", blank)), http.StatusUnprocessableEntity, "Your nickname")
	}
	other := class.Join("Ada 2")
	expect(t, class.Teacher.Post("/people/"+other.ID+"/name", fields("name", "ada")), http.StatusConflict, "already")
	class.Teacher.Post("/people/"+ada.ID+"/name", fields("name", "Ada L"))
	if got := listed(class); got != "Ada 2|Ada L|Teacher" {
		t.Errorf("the class is %s", got)
	}
}

func TestAFormThatIsSentTwiceCountsOnce(t *testing.T) {
	school := classroom.Start(t)
	class := school.NewClass("5B")
	form := fields("name", "Ada", "nonce", school.Stranger().Get("//join/"+class.Code).Find(`name="nonce" value="(\w+)"`))
	school.Stranger().Post("//join/"+class.Code, form) // a second tap drops the answer to the first
	ada := school.Stranger()
	expect(t, ada.Post("//join/"+class.Code, form), http.StatusOK, "data-person")
	expect(t, ada.Post("//join/"+class.Code, fields("name", "ada")), http.StatusOK, "data-person") // she has gone Back
	if got := listed(class); got != "Ada|Teacher" {
		t.Errorf("the class is %s", got)
	}

	for range 2 {
		class.Teacher.Post("//classes", fields("name", "Year 6", "nonce", "once"))
	}
	if n := strings.Count(class.Teacher.Get("//classes").Body, "Year 6"); n != 1 {
		t.Errorf("the class was made %d times", n)
	}
}

func TestJoiningCanBeClosedAndItsCodeChanged(t *testing.T) {
	school := classroom.Start(t)
	class := school.NewClass("5B")
	ada := class.Join("Ada")
	class.Teacher.Post("/class/joining", fields("joining", "closed"))
	expect(t, school.Stranger().Post("//join/"+class.Code, fields("name", "Ben")), http.StatusUnprocessableEntity, "not taking new pupils")
	expect(t, school.Stranger().Enter(cardOf(class.Teacher, ada)), http.StatusOK, ada.ID)

	class.Teacher.Post("/class/joining", fields("joining", "open"))
	class.Teacher.Post("/class/code", nil)
	expect(t, school.Stranger().Enter(class.Code), http.StatusNotFound)
	expect(t, school.Stranger().Enter(class.Teacher.Get("/code").Find(`/join/(\w+)`)), http.StatusOK, "Welcome to 5B")
	expect(t, ada.Get("/me"), http.StatusOK)
}

func TestASharedDeviceForgetsItsLastUser(t *testing.T) {
	school := classroom.Start(t)
	class := school.NewClass("5B")
	tablet := class.Join("Ada")
	ada, copied := tablet.ID, school.Stranger()
	copied.Header.Set("Cookie", tablet.Cookie().String())
	card := tablet.Post("/me/card", nil).Find(cardCode)

	// Ben is told that Ada has not signed out, and takes over.
	expect(t, tablet.Get("//join/"+class.Code), http.StatusOK, "Ada is signed in on this device")
	tablet.Post("//join/"+class.Code, fields("name", "Ben"))
	if signedInAs(copied) != "" {
		t.Error("Ada's cookie still works")
	}
	expect(t, tablet.Post("/me/forget?as="+ada, nil), http.StatusUnauthorized) // from the tab that she left open
	otherTab := tablet.Follow("/")
	tablet.Post("//sign-out", nil)
	ends(otherTab)
	expect(t, tablet.Get("/me"), http.StatusUnauthorized, "Type a code")

	tablet.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	cookie, err := http.ParseSetCookie(tablet.Post("//enter", fields("code", card, "shared", "on")).Header.Get("Set-Cookie"))
	if err != nil || cookie.MaxAge != 0 || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %v, %v; want it HttpOnly, SameSite, and gone with the browser", cookie, err)
	}
	expect(t, tablet.Get("/me"), http.StatusOK, ada)
}

func TestACardWorksUntilItIsReset(t *testing.T) {
	school := classroom.Start(t)
	class := school.NewClass("5B")
	ada := class.Join("Ada")
	printed := class.Teacher.Post("/cards", nil).Find(cardCode)
	class.Teacher.Enter(school.TeacherLink) // as on the next day
	if again := class.Teacher.Post("/cards", nil).Find(cardCode); printed == "" || again != printed {
		t.Fatalf("the card was %q, and is printed again as %q", printed, again)
	}
	second := addCoTeacher(school, class, "Mr Okafor").Post("/cards", nil).Find(cardCode)
	for range 5 {
		device := school.Stranger()
		device.Enter(second)
		device.Post("/me/card", nil)
	}

	moved := classroom.Start(t, func(o *classroom.Options) { o.Web.Store = school.Store })
	for _, code := range []string{strings.ToLower(printed), second} {
		expect(t, moved.Stranger().Enter(code), http.StatusOK, ada.ID)
	}

	fresh := class.Teacher.Post("/people/"+ada.ID+"/reset", nil).Find(cardCode)
	for _, code := range []string{printed, second} {
		expect(t, school.Stranger().Enter(code), http.StatusNotFound)
	}
	expect(t, ada.Get("/me"), http.StatusUnauthorized)
	expect(t, ada.Enter(fresh), http.StatusOK, ada.ID)
}

func TestAPastedListIsCheckedAndAddedOnce(t *testing.T) {
	class := classroom.Start(t).NewClass("5B")
	class.Join("Cy")
	checked := class.Teacher.Post("/people/check", fields("list", "First name\tBorn\r\nSam\t2016\r\nCy\t2015\r\nSam\t2016\r\nZoë\t2016\r\n"))
	expect(t, checked, http.StatusOK, "came twice", "has these names already", "First name Born")
	for range 2 {
		class.Teacher.Post("/people", fields("names", checked.Find(`(?s)<textarea[^>]*>(.*)</textarea>`)))
	}
	long := strings.Repeat("x", 41)
	expect(t, class.Teacher.Post("/people", fields("names", "Di\n"+long)), http.StatusUnprocessableEntity, "“"+long+"”", "Di\n")
	expect(t, class.Teacher.Post("/people", fields("names", strings.Repeat("Di\n", 296))), http.StatusUnprocessableEntity, "at most 300 people")
	if got := listed(class); got != "Cy|Sam|Sam 2|Zoë|Teacher" {
		t.Errorf("the class is %s", got)
	}
}

func TestACoTeacherKeepsOneClassOnly(t *testing.T) {
	school := classroom.Start(t)
	class, other := school.NewClass("5B"), school.NewClass("6C")
	ada, helper, third := class.Join("Ada"), addCoTeacher(school, class, "Mr Okafor"), addCoTeacher(school, class, "Ms Li")
	expect(t, helper.Post("/people/"+ada.ID+"/name", fields("name", "Ada L")), http.StatusOK, "Ada L")
	for _, path := range []string{"/class/delete", "/teachers", "/people/" + class.Teacher.ID + "/remove", "/people/" + third.ID + "/card"} {
		expect(t, helper.Post(path, fields("confirm", "5B", "teacher", "Eve")), http.StatusForbidden)
	}
	expect(t, helper.Post("//classes", fields("name", "Mine")), http.StatusUnauthorized)
	expect(t, helper.Get("//c/"+other.ID+"/people"), http.StatusUnauthorized)
}
