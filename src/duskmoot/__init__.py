"""An engine and self-hosted web app for hidden-role games."""
