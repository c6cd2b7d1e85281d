from tesoro_server.cli import main

main()
