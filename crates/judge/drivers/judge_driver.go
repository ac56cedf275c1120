// Stands beside a learner's type and answers the judge. `src/class/driver.rs` has the protocol.

package main

import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeOs "os"
	judgeStrconv "strconv"
	judgeStrings "strings"
	judgeTime "time"
)

// judgeMover gives the method the one shape, whether it takes a string or a character.
func judgeMover(move interface{}) func(byte) int {
	switch move := move.(type) {
	case func(string) int:
		return func(letter byte) int { return move(string(rune(letter))) }
	case func(byte) int:
		return move
	case func(rune) int:
		return func(letter byte) int { return move(rune(letter)) }
	}
	panic("Move must take a string and return an int")
}

func main() {
	out, requests := judgeOs.Stdout, judgeBufio.NewReader(judgeOs.Stdin)
	var move, otherMove func(byte) int
	for nanos, scores := int64(0), []byte{}; ; {
		judgeFmt.Fprintf(out, "<<tanchishe>> %d%s\n", nanos, scores)
		request, err := requests.ReadString('\n')
		if err != nil {
			return
		}
		words, start := judgeStrings.Fields(request), judgeTime.Now()
		scores = scores[:0]
		switch words[0] {
		case "new":
			number := func(at int) int { value, _ := judgeStrconv.Atoi(words[at]); return value }
			food := [][]int{}
			for at := 3; at < len(words); at += 2 {
				food = append(food, []int{number(at), number(at + 1)})
			}
			start = judgeTime.Now()
			game := Constructor(number(1), number(2), food)
			move, otherMove = judgeMover(game.Move), move
		case "move":
			for _, letter := range []byte(words[1]) {
				score := move(letter)
				scores = judgeStrconv.AppendInt(append(scores, ' '), int64(score), 10)
				if score == -1 {
					break
				}
			}
		default:
			move, otherMove = otherMove, move
		}
		nanos = judgeTime.Since(start).Nanoseconds()
	}
}
