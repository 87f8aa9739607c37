#include "pd-application.h"
#include "pd-startup.h"

int
main (int argc, char **argv)
{
  pd_init_locale ();
  g_set_application_name ("Paydirt");

  g_autoptr (PdApplication) application = pd_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
