package lists

import "iter"

// A Doubly is a doubly linked list. Its zero value is empty.
type Doubly[T comparable] struct {
	first, last *doublyNode[T]
	length      int
}

type doublyNode[T any] struct {
	value          T
	previous, next *doublyNode[T]
}

// Len counts the values.
func (l *Doubly[T]) Len() int { return l.length }

// PushBack adds a value after the last.
func (l *Doubly[T]) PushBack(value T) {
	node := &doublyNode[T]{value: value, previous: l.last}
	if l.last == nil {
		l.first = node
	} else {
		l.last.next = node
	}
	l.last = node
	l.length++
}

// Contains reports whether the list holds the value.
func (l *Doubly[T]) Contains(value T) bool { return l.find(value) != nil }

// Remove takes out the first copy of the value, if there is one.
func (l *Doubly[T]) Remove(value T) {
	node := l.find(value)
	if node == nil {
		return
	}
	if node.previous == nil {
		l.first = node.next
	} else {
		node.previous.next = node.next
	}
	if node.next == nil {
		l.last = node.previous
	} else {
		node.next.previous = node.previous
	}
	l.length--
}

func (l *Doubly[T]) find(value T) *doublyNode[T] {
	node := l.first
	for node != nil && node.value != value {
		node = node.next
	}
	return node
}

// All yields the values from first to last.
func (l *Doubly[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for node := l.first; node != nil; node = node.next {
			if !yield(node.value) {
				return
			}
		}
	}
}
