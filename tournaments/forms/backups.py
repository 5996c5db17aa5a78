from pathlib import Path

from django import forms
from django.core.files.uploadedfile import UploadedFile

from tournaments.backups.files import MOST_BYTES

MOST_MB = MOST_BYTES // 10**6


class SecondFolderForm(forms.Form):
    folder = forms.CharField(
        label="Or type a folder",
        help_text="Its whole path, such as E:\\ or /Volumes/STICK. Up to 400 characters.",
        max_length=400,
        error_messages={"required": "Type the folder's path."},
    )

    def clean_folder(self) -> Path:
        return Path(self.cleaned_data["folder"].strip('"'))  # Windows' "Copy as path" adds quotes


class UploadForm(forms.Form):
    file = forms.FileField(
        label="A backup file from somewhere else",
        help_text=f"Its name ends in .sqlite3. Up to {MOST_MB} MB.",
        error_messages={"required": "Choose a file first.", "empty": "That file is empty."},
    )

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        if (file.size or 0) > MOST_BYTES:
            raise forms.ValidationError(f"That file is larger than the limit of {MOST_MB} MB.")
        return file
