foreach name : ['conformance', 'kayles', 'splitting', 'amounts', 'coins', 'wythoff', 'chomp', 'fibonacci', 'sums']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      include_directories: '..',
      link_with: support_lib,
      dependencies: layers['lessons'],
      build_by_default: false,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 600,
  )
endforeach
