package lists

import "iter"

// A Circular is a circular list with a current value and a direction of travel.
type Circular[T any] struct {
	current  *doublyNode[T]
	length   int
	reversed bool
}

// NewCircular links one or more values in a ring, with the first as the current one.
func NewCircular[T any](values []T) *Circular[T] {
	first := &doublyNode[T]{value: values[0]}
	last := first
	for _, value := range values[1:] {
		last.next = &doublyNode[T]{value: value, previous: last}
		last = last.next
	}
	last.next, first.previous = first, last
	return &Circular[T]{current: first, length: len(values)}
}

// Len counts the values.
func (l *Circular[T]) Len() int { return l.length }

// Current is the value that the list stands at.
func (l *Circular[T]) Current() T { return l.current.value }

// Next is the value that Advance would make current.
func (l *Circular[T]) Next() T { return l.after(l.current).value }

// Advance moves one step in the direction of travel.
func (l *Circular[T]) Advance() { l.current = l.after(l.current) }

// Reverse turns the direction of travel round.
func (l *Circular[T]) Reverse() { l.reversed = !l.reversed }

// Reversed reports whether travel runs against the order in which the values were given.
func (l *Circular[T]) Reversed() bool { return l.reversed }

// All yields each value once, from the current one in the direction of travel.
func (l *Circular[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		node := l.current
		for range l.length {
			if !yield(node.value) {
				return
			}
			node = l.after(node)
		}
	}
}

func (l *Circular[T]) after(node *doublyNode[T]) *doublyNode[T] {
	if l.reversed {
		return node.previous
	}
	return node.next
}
