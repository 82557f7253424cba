from demon_server.cli.main import app

app(prog_name="racing-demon")
