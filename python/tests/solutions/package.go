// Package design has a package line, a pointer and a main.
package design

import "fmt"

type cell struct{ row, column int }

type Game struct {
	size cell
	food [][]int
	body []cell
}

func Constructor353(width int, height int, food [][]int) *Game {
	return &Game{cell{height, width}, food, []cell{{}}}
}

func (game *Game) Move(direction byte) int {
	step := map[byte]cell{'U': {-1, 0}, 'D': {1, 0}, 'L': {0, -1}, 'R': {0, 1}}[direction]
	last, eaten := game.body[len(game.body)-1], len(game.body)-1
	head := cell{last.row + step.row, last.column + step.column}
	if eaten == len(game.food) || head != (cell{game.food[eaten][0], game.food[eaten][1]}) {
		game.body = game.body[1:]
	}
	for _, part := range game.body {
		if part == head {
			return -1
		}
	}
	if uint(head.row) >= uint(game.size.row) || uint(head.column) >= uint(game.size.column) {
		return -1
	}
	game.body = append(game.body, head)
	return len(game.body) - 1
}

func main() {
	fmt.Println(Constructor353(3, 2, nil).Move('R'))
}
