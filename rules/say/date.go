package say

import "time"

// Date returns a day in its own time zone, with no year: "Friday 8 January".
func Date(at time.Time) Text {
	return T("{weekday} {day} {month, select, 1 {January} 2 {February} 3 {March} 4 {April} 5 {May} 6 {June} 7 {July} "+
		"8 {August} 9 {September} 10 {October} 11 {November} other {December}}",
		"weekday", Weekday(at), "day", at.Day(), "month", at.Format("1"))
}

// Weekday returns the name of a day of the week.
func Weekday(at time.Time) Text {
	return T("{day, select, Monday {Monday} Tuesday {Tuesday} Wednesday {Wednesday} Thursday {Thursday} "+
		"Friday {Friday} Saturday {Saturday} other {Sunday}}", "day", at.Weekday().String())
}

// DateAndTime returns a moment in its own time zone: "Friday 8 January at 16:00".
func DateAndTime(at time.Time) Text {
	return T("{date} at {hours}:{minutes}", "date", Date(at), "hours", at.Format("15"), "minutes", at.Format("04"))
}
