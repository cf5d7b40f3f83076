package chat

import (
	"referee/render"
)

func PictureFile(p render.Picture) File {
	return File{Name: "board.png", Data: p.PNG, Alt: Clip(p.Text, MaxAlt)}
}

func NamedPicture(name string, p render.Picture) []File {
	file := PictureFile(p)
	file.Name = name + ".png"
	return []File{file}
}
