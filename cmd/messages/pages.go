package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"referee/rules/say"
)

// pagesDir holds the templates and scripts whose words are translated.
const pagesDir = "bot/web/"

// notePage adds the messages of an HTML template or a script.
func (c catalogue) notePage(module fs.FS, name string) error {
	source, err := fs.ReadFile(module, name)
	if err != nil {
		return err
	}
	dir := path.Dir(path.Dir(name)) // the package that embeds it
	if path.Ext(name) == ".js" {
		err = c.noteScript(dir, string(source))
	} else {
		err = c.noteTemplates(dir, string(source))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// scriptCall matches a call of the function t, and its message if that is well written.
var scriptCall = regexp.MustCompile(`(function )?\bt\(\s*(?:("(?:[^"\\]|\\.)*")\s*[,)])?`)

func (c catalogue) noteScript(dir, source string) error {
	for _, call := range scriptCall.FindAllStringSubmatch(source, -1) {
		if isDefinition := call[1] != ""; isDefinition {
			continue
		}
		english, err := strconv.Unquote(call[2])
		if err != nil {
			return errors.New("a message must be one literal in double quotes")
		}
		if _, err := say.Arguments(english); err != nil {
			return fmt.Errorf("%q: %w", english, err)
		}
		if strings.Contains(english, ", plural,") || strings.Contains(english, ", select,") {
			return fmt.Errorf("%q: a script can fill in only plain arguments", english)
		}
		c.add(dir, english, true)
	}
	return nil
}

func (c catalogue) noteTemplates(dir, source string) error {
	trees, parser := map[string]*parse.Tree{}, parse.New("")
	parser.Mode = parse.SkipFuncCheck
	_, err := parser.Parse(source, "", "", trees)
	for _, name := range slices.Sorted(maps.Keys(trees)) {
		eachCommand(trees[name].Root, func(command *parse.CommandNode) {
			if command.Args[0].String() != "T" {
				return
			}
			if len(command.Args) < 2 || command.Args[1].Type() != parse.NodeString {
				err = errors.Join(err, fmt.Errorf("%s: a message must be a string literal", command))
				return
			}
			english, _ := quoted(command.Args[1])
			if mistake := checkArguments(english, command.Args[2:], quoted); mistake != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", command, mistake))
			}
			c.add(dir, english, true)
		})
	}
	return err
}

func quoted(node parse.Node) (string, bool) {
	if text, ok := node.(*parse.StringNode); ok {
		return text.Text, true
	}
	return "", false
}

// eachCommand visits every command under a node of a template.
func eachCommand(node parse.Node, visit func(*parse.CommandNode)) {
	var children []parse.Node
	branch := func(b parse.BranchNode) { children = []parse.Node{b.Pipe, b.List, b.ElseList} }
	switch n := node.(type) {
	case *parse.ListNode:
		if n != nil {
			children = n.Nodes
		}
	case *parse.PipeNode:
		for i := 0; n != nil && i < len(n.Cmds); i++ {
			visit(n.Cmds[i])
			children = append(children, n.Cmds[i].Args...)
		}
	case *parse.ActionNode:
		children = []parse.Node{n.Pipe}
	case *parse.TemplateNode:
		children = []parse.Node{n.Pipe}
	case *parse.IfNode:
		branch(n.BranchNode)
	case *parse.RangeNode:
		branch(n.BranchNode)
	case *parse.WithNode:
		branch(n.BranchNode)
	}
	for _, child := range children {
		eachCommand(child, visit)
	}
}
