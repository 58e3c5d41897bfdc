from data_folders import data_folder  # noqa: F401 - it is beside mahjong-terminal's tests
