# "make" builds the game. It needs a C compiler and ncurses.
CFLAGS = -g -Wall
EXERCISES = cells.c loop.c walk.c face.c nearest.c cooldown.c aim.c fly.c \
	hit.c pierce.c slow.c fan.c homing.c mouse.c

game: game.c lab.h $(EXERCISES)
	$(CC) $(CFLAGS) -o game game.c $(EXERCISES) -lncurses -lm || { \
		echo 'Do two files have a "multiple definition" of a function?'; \
		echo 'Then write static at the start of its first line.'; false; }

clean:
	rm -f game
