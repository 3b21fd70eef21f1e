sources = files('grundy.c', 'screen.c', 'words.c')
