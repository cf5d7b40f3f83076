package commands

// clubFeatures are those with which a teacher runs a class.
func clubFeatures() []feature { return nil }
