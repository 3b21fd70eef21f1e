sources = files('octal.c', 'screen.c', 'words.c')
