package lists

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Each list is compared with a slice through seeded operations, on few enough values to be often empty.

func TestSingly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var list Singly[int]
	var want []int
	for i := range 2000 {
		switch choice := random.IntN(5); {
		case choice == 0:
			list.PushFront(i)
			want = slices.Insert(want, 0, i)
		case choice == 1:
			list.PushBack(i)
			want = append(want, i)
		case len(want) > 0:
			if front, popped := list.Front(), list.PopFront(); front != want[0] || popped != want[0] {
				t.Fatalf("step %d: Front is %d and PopFront %d, want %d", i, front, popped, want[0])
			}
			want = want[1:]
		}
		if got := slices.Collect(list.All()); !slices.Equal(got, want) || list.Len() != len(want) {
			t.Fatalf("step %d: got %v with Len %d, want %v", i, got, list.Len(), want)
		}
	}
}

func TestDoubly(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var list Doubly[int]
	var want []int
	for i := range 2000 {
		value := random.IntN(3)
		at := slices.Index(want, value)
		if list.Contains(value) != (at >= 0) {
			t.Fatalf("step %d: Contains(%d) is wrong for %v", i, value, want)
		}
		if random.IntN(5) < 2 {
			list.PushBack(value)
			want = append(want, value)
		} else if list.Remove(value); at >= 0 {
			want = slices.Delete(want, at, at+1)
		}
		if got := slices.Collect(list.All()); !slices.Equal(got, want) || list.Len() != len(want) {
			t.Fatalf("step %d: got %v with Len %d, want %v", i, got, list.Len(), want)
		}
	}
}

func TestCircular(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for n := 1; n <= 4; n++ {
		want := []int{0, 1, 2, 3}[:n] // from the current value, in the direction of travel
		list, reversed := NewCircular(want), false
		for i := range 100 {
			if random.IntN(3) == 0 {
				list.Reverse()
				slices.Reverse(want[1:])
				reversed = !reversed
			} else {
				list.Advance()
				want = append(want[1:], want[0])
			}
			got := slices.Collect(list.All())
			if !slices.Equal(got, want) || list.Len() != n || list.Current() != want[0] || list.Next() != want[1%n] || list.Reversed() != reversed {
				t.Fatalf("step %d: got %v at %d before %d, want %v", i, got, list.Current(), list.Next(), want)
			}
		}
	}
}
