#include "pd-shortcuts.h"

#include "compat/pd-shortcuts-window.h"

#include <glib/gi18n.h>

static const PdShortcut shortcuts[] = {
  { N_ ("Documents") },
  { N_ ("New Window"), "<Control>n", "app.new-window" },
  { N_ ("Open"), "<Control>o", "open.choose" },
  { N_ ("Paste a Table or a Program"), "<Control>v", "open.paste" },
  { N_ ("Find in the List"), "<Control>f", "win.find" },
  { N_ ("Save"), "<Control>s", "document.save" },
  { N_ ("Save As"), "<Control><Shift>s", "document.save-as" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Close the Window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },

  { N_ ("Getting Around") },
  { N_ ("Mines"), "<Alt>1", "win.show::mines" },
  { N_ ("Dice"), "<Alt>2", "win.show::dice" },
  { N_ ("Board"), "<Alt>3", "win.show::board" },
  { N_ ("Next View"), "<Control>Page_Down", "win.pane::pane.cycle-view(int64 1)" },
  { N_ ("Previous View"), "<Control>Page_Up", "win.pane::pane.cycle-view(int64 -1)" },
  { N_ ("Go to the Chart or the Sidebar"), "F6", "win.pane::pane.focus" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Explain the Problem"), "F1", "win.help" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },

  { N_ ("Charts") },
  { N_ ("Move"), "Left Right Up Down" },
  { N_ ("Select a Range"), "<Shift>Left <Shift>Right" },
  { N_ ("Act as a Click"), "Return" },
  { N_ ("Zoom In"), "<Control>plus <Control>equal", "win.pane::pane.zoom(int64 1)" },
  { N_ ("Zoom Out"), "<Control>minus", "win.pane::pane.zoom(int64 -1)" },
  { N_ ("Show the Numbers"), "<Control>t", "win.numbers" },
  { N_ ("Copy the Chart"), "<Control>c" },
  { N_ ("Export as PNG"), "<Control>e", "export.file::png" },
  { N_ ("Print"), "<Control>p", "export.print" },

  { N_ ("Player and Simulation") },
  { N_ ("Play or Pause"), "<Control>k", "win.pane::pane.play::playback.play" },
  { N_ ("Step Forward"), "<Alt>Right", "win.pane::pane.play::playback.forward" },
  { N_ ("Step Back"), "<Alt>Left", "win.pane::pane.play::playback.back" },
  { N_ ("First Step"), "<Alt>Home", "win.pane::pane.play::playback.first" },
  { N_ ("Last Step"), "<Alt>End", "win.pane::pane.play::playback.last" },
  { N_ ("Run the Simulation"), "<Control>r", "win.pane::pane.simulate" },

  { N_ ("Presenting") },
  { N_ ("Present"), "F5", "present.start" },
  { N_ ("Present from the Selected Slide"), "<Shift>F5", "present.resume" },
  { N_ ("Present This View, Not the Slides"), "<Control>F5", "present.view" },
  { N_ ("Next Step or Slide"), "Page_Down space Right" },
  { N_ ("Previous Step or Slide"), "Page_Up Left" },
  { N_ ("Hide Answers Until Asked"), "h" },
  { N_ ("Show the Answer"), "a" },
  { N_ ("Full Screen"), "F11", "present.fullscreen" },
  { N_ ("Add to Slides"), "<Control>l", "slides.add" },
  { N_ ("Title and Note"), "<Control><Shift>l", "slides.caption" },

  { N_ ("The Selected Row") },
  { N_ ("Must, Must Not, or Optional"), "<Control>m" },
  { N_ ("Duplicate"), "<Control>d" },
  { N_ ("Move Up or Down"), "<Alt>Up <Alt>Down" },
  { N_ ("Remove"), "<Alt>Delete" },
  { N_ ("Edit a Cell of the Table"), "F2" },
  { N_ ("Leave the Table"), "<Control>Tab" },
  { NULL },
};

void
pd_shortcuts_bind (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].action != NULL) {
      g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

      gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                             (const char **) keys);
    }
  }
}

void
pd_shortcuts_show (GtkWindow *parent)
{
  pd_show_shortcuts (parent, shortcuts);
}
