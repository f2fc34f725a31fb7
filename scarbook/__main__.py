from scarbook.cli import main

main()
