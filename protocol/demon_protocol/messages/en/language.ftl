# What this language calls itself, in the list of languages.
language-name = English
