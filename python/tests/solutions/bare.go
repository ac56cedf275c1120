type SnakeGame struct {
	width, height int
	food          [][]int
	body          *list.List
	taken         map[[2]int]bool
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	body := list.New()
	body.PushBack([2]int{})
	return SnakeGame{width, height, food, body, map[[2]int]bool{{}: true}}
}

func (this *SnakeGame) Move(direction string) int {
	head := this.body.Back().Value.([2]int)
	switch direction {
	case "U":
		head[0]--
	case "D":
		head[0]++
	case "L":
		head[1]--
	case "R":
		head[1]++
	}
	if len(this.food) > 0 && this.food[0][0] == head[0] && this.food[0][1] == head[1] {
		this.food = this.food[1:]
	} else {
		delete(this.taken, this.body.Remove(this.body.Front()).([2]int))
	}
	if this.taken[head] || head[0] < 0 || head[0] >= this.height || head[1] < 0 || head[1] >= this.width {
		return -1
	}
	this.taken[head] = true
	this.body.PushBack(head)
	return this.body.Len() - 1
}
