install_man('nimsum.1')

po4a = find_program('po4a-translate', required: false)
if not po4a.found()
  message('Without po4a the man page is installed in English only')
  subdir_done()
endif

# Each output is a folder, because the pages all have one name.
foreach language : import('fs').read('../LINGUAS').split()
  custom_target(
    input: ['nimsum.1', language + '.po'],
    output: language,
    command: [
      po4a,
      ['--no-deprecation', '--format=man', '--master-charset=UTF-8', '--localized-charset=UTF-8'],
      ['--master=@INPUT0@', '--po=@INPUT1@', '--localized=@OUTPUT@/man1/nimsum.1', '--keep=0'],
    ],
    install: true,
    install_dir: get_option('mandir'),
    install_tag: 'man',
  )
endforeach
