store_lib = static_library('store', 'progress.c', 'settings.c', dependencies: [config_dep, course_dep])
store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: course_dep)
