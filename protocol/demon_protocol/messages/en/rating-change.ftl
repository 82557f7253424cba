### What a match did to a rating.

# $change has its sign. Only a screen reader says the word.
rating-change = <hidden>Change </hidden>{ $change }
