package catalogue_test

import (
	"testing"

	"referee/rules/internal/gametest"
)

func TestConformanceOfEndings(t *testing.T) { eachGame(t, gametest.Endings) }
