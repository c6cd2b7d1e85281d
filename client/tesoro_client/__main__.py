from tesoro_client.cli import main

main()
