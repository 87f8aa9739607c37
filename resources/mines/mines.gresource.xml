<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/paydirt">
    <file>filter-bar.ui</file>
    <file>goal-editor.ui</file>
    <file>import-footer.ui</file>
    <file>kind-chooser.ui</file>
    <file>limit-editor.ui</file>
    <file>limit-sentence.ui</file>
    <file>mine-card.ui</file>
    <file>mine-finder.ui</file>
    <file>mine-table.ui</file>
    <file>mines-sidebar.ui</file>
    <file>short-list.ui</file>
  </gresource>
</gresources>
