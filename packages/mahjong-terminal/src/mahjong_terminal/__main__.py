from mahjong_terminal import main

if __name__ == "__main__":
    main()
