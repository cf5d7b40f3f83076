package paper

import (
	"image"
	"image/draw"
)

// BlackAndWhite redraws a picture for a school's printer. Ink stays black, colours
// become pale greys or white, and wherever one ends it gets an outline, so that
// nothing depends on telling two greys apart. The last rows, so many of them,
// have light writing on a dark ground and are turned round.
func BlackAndWhite(picture image.Image, darkRows int) *image.Gray {
	bounds := picture.Bounds()
	light := image.NewGray(bounds)
	draw.Draw(light, bounds, picture, bounds.Min, draw.Src)
	for i := len(light.Pix) - darkRows*light.Stride; i < len(light.Pix); i++ {
		light.Pix[i] = ^light.Pix[i]
	}
	printed := image.NewGray(bounds)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			here := int(light.Pix[y*light.Stride+x])
			printed.Pix[y*printed.Stride+x] = uint8(max(0, min(paler(here), outline(brightestNear(light, x, y)-here))))
		}
	}
	return printed
}

// paler maps a brightness, from 0 to 255, to that which is printed.
func paler(brightness int) int {
	const ink, colour, palest, ground = 52, 85, 185, 205
	switch {
	case brightness <= ink:
		return 0
	case brightness < colour:
		return (brightness - ink) * palest / (colour - ink)
	}
	return min(255, palest+(brightness-colour)*(255-palest)/(ground-colour))
}

// outline is how bright a pixel may be that is so much darker than a neighbour.
func outline(contrast int) int {
	const unseen = 14
	return 255 - 2*max(0, contrast-unseen)
}

func brightestNear(light *image.Gray, x, y int) (brightest int) {
	const reach = 2
	width, height := light.Rect.Dx(), light.Rect.Dy()
	for _, at := range [...][2]int{{x - reach, y}, {x + reach, y}, {x, y - reach}, {x, y + reach}} {
		if at[0] >= 0 && at[0] < width && at[1] >= 0 && at[1] < height {
			brightest = max(brightest, int(light.Pix[at[1]*light.Stride+at[0]]))
		}
	}
	return brightest
}
