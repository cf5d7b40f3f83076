package commands

// coachFeatures are those that teach.
func coachFeatures() []feature { return nil }
