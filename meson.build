project('paydirt', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.paydirt.Paydirt'

# AppStream takes screenshots only as web addresses, and Paydirt has no site. This name is reserved
# for examples and leads nowhere. Its replacement must serve docs/pictures/.
website = 'https://paydirt.example'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmp_dep = dependency('gmp', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DG_LOG_DOMAIN="Paydirt"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  cc.get_supported_arguments(
    '-Wdouble-promotion',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what GLib passes, and designated initialisers zero the rest.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('PD_APP_ID', app_id)
config.set_quoted('PD_VERSION', meson.project_version())
config.set_quoted('PD_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PD_SCHEMA_DIR', schema_dir)
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

subdir('data')
subdir('resources')
subdir('po')
subdir('src')
subdir('data/terminal')
if get_option('tests')
  subdir('tests')
endif
