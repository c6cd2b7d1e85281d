from tesoro_client.bot.cli import main

main()
