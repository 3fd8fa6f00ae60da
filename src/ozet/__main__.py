from ozet.cli.app import main

main()
