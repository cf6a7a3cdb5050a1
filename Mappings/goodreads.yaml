# A book counts on the day that it was finished. Titles and reviews are not taken.
format: Goodreads export
headers: [Date Read, Date Added, Title, [Book Id, Exclusive Shelf]]
date: Date Read
without: {Exclusive Shelf: [did-not-finish, dnf, abandoned, gave-up, unfinished, not-finished]}
name: Books
unit: books
