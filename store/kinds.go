package store

// kinds makes a blank document for each bucket that holds them.
var kinds = map[string]func() Document{
	offerBucket:       func() Document { return new(Offer) },
	matchBucket:       func() Document { return new(Match) },
	standingBucket:    func() Document { return new(Standing) },
	serverBucket:      func() Document { return new(Server) },
	preferencesBucket: func() Document { return new(Preferences) },
	proposalBucket:    func() Document { return new(Proposal) },
	boardLinkBucket:   func() Document { return new(BoardLink) },
	memberBucket:      func() Document { return new(Member) },
	notebookBucket:    func() Document { return new(Notebook) },
	progressBucket:    func() Document { return new(Progress) },
	dailyBucket:       func() Document { return new(Daily) },
	lessonBucket:      func() Document { return new(Lesson) },
	workBucket:        func() Document { return new(Work) },
	plansBucket:       func() Document { return new(Plans) },
	noticeBucket:      func() Document { return new(Notice) },
	voteBucket:        func() Document { return new(Vote) },
	tournamentBucket:  func() Document { return new(Tournament) },
	classBucket:       func() Document { return new(Class) },
	personBucket:      func() Document { return new(Person) },
	schoolBucket:      func() Document { return new(School) },
}
