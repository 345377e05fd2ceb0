"""Writing files without ever replacing or deleting one that we did not write."""

from hashi_tutor.saving.folders import save_folder
from hashi_tutor.saving.pictures import check_picture, save_picture

__all__ = ["check_picture", "save_folder", "save_picture"]
