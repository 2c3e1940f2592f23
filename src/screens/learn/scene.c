#include "screens/learn/scene.h"

#include "render/effects.h"
#include "render/pieces.h"
#include "render/terrain.h"
#include "screens/play/facts.h"
#include "sim/tick.h"
#include "words/refusals.h"

static Board draw_world(const World *world, const Flashes *flashes,
                        const SceneArea *area)
{
    const Map *map = world->map;
    int scale = area->scale;
    Board board = {area->panel.canvas, area->panel.look,
                   box_centred(area->picture, 2 * scale * map->width,
                               scale * map->height),
                   .scale = scale};
    Region way = region_of_path(&world->land, &world->maze);
    terrain_draw(&board, map, &world->land, &way, NULL);
    effects_draw_under(flashes, &board);
    pieces_draw(&board, world);
    effects_draw_over(flashes, &board);
    return board;
}

Board play_draw(const Play *play, const SceneArea *area)
{
    return draw_world(&play->session->world, &play->flashes, area);
}

int scene_steps_due(Scene *scene, int per_pass)
{
    scene->owed += scene->options.rate * per_pass;
    int due = scene->owed / (TICKS_PER_SECOND * WHOLE);
    scene->owed %= TICKS_PER_SECOND * WHOLE;
    return due;
}

void scene_draw_screen(const Scene *scene, Box box, const char *screen)
{
    Pen pen =
        pen_frame(&scene->ui->canvas, scene->ui->look, box, "The screen");
    for (; *screen; screen++)
        pen_write(&pen, INK_GOLD, *screen == 'O' ? "()" : "  ");
}

static void draw_game(Scene *scene, SceneArea *area)
{
    const World *world = scene_world(scene);
    Pen *pen = &area->panel;
    play_draw(&scene->play, area);
    facts_row(pen, "Tick", "%s", figure(world->tick).text);
    facts_row(pen, "Enemies", "%d", world->enemies.count);
    facts_row(pen, "Shots", "%d", world->shots.count);
    facts_row(pen, "Gold", "%s", figure(world->gold).text);
    facts_row(pen, "Lives", "%d", world->lives);
}

/* A lesson has no cursor, so the view describes the first tower or enemy. */
static Tile centre_of_interest(const World *world, View view)
{
    if (view == VIEW_MAZE && world->enemies.count > 0)
        return world->enemies.items[0].leg.tile;
    return world->towers.count > 0 ? world->towers.items[0].tile
                                   : world->map->entry;
}

static void draw_with_view(Scene *scene, SceneArea *area)
{
    Views *views = &scene->views;
    views->world = phases_are_half_done(&views->phases) ? &views->phases.world
                                                        : scene_world(scene);
    views->cursor = centre_of_interest(views->world, views->view);
    Board board = draw_world(views->world, &scene->play.flashes, area);
    pen_wrap(&area->panel, INK_STRONG, "Tick %s",
             figure(views->world->tick).text);
    VIEW_INFO[views->view].draw(views, &board, &area->panel);
    if (phases_are_half_done(&views->phases))
        pen_wrap(&area->panel, INK_HINT, "%s: %s.",
                 phases_last(&views->phases)->name,
                 phases_last(&views->phases)->about);
}

static const Demo *demo_of(Show show)
{
    static const Demo GAME_DEMO = {.draw = draw_game};
    static const Demo VIEW_DEMO = {.draw = draw_with_view};
    static const Demo *const DEMOS[SHOWS] = {
        [SHOW_GAME] = &GAME_DEMO,     [SHOW_TOY] = &TOY_DEMO,
        [SHOW_RACE] = &RACE_DEMO,     [SHOW_SPIRAL] = &SPIRAL_DEMO,
        [SHOW_PAIRS] = &PAIRS_DEMO,   [SHOW_COOLDOWN] = &COOLDOWN_DEMO,
        [SHOW_TRAILS] = &TRAILS_DEMO, [SHOW_FLOOD] = &FLOOD_DEMO,
        [SHOW_TWINS] = &TWINS_DEMO,   [SHOW_WIRE] = &WIRE_DEMO,
        [SHOW_REPAIR] = &REPAIR_DEMO, [SHOW_BETWEEN] = &BETWEEN_DEMO,
        [SHOW_SEARCH] = &SEARCH_DEMO, [SHOW_COPIES] = &COPIES_DEMO};
    return DEMOS[show] ? DEMOS[show] : &VIEW_DEMO;
}

/* Without this, a teacher would not see why a script's command did nothing.
 */
static void refused(void *ui, const World *world, Command command,
                    Refusal why)
{
    ui_say(ui, INK_BAD, "A command was refused. %s",
           phrase_refusal(world, command, why).text);
}

static void play_start(Play *play, Ui *ui, ScriptedGame game, int seed)
{
    play->session = session_new(must_have(game.map), NORMAL, (uint64_t)seed);
    play->session->listener = (Listener){.refused = refused, .context = ui};
    play->pilot.script = game.script;
    pilot_steer(&play->pilot, play->session);
}

void scene_start(Scene *scene, Ui *ui, const Setup *setup)
{
    scene_free(scene);
    SceneOptions options = setup_options(setup);
    Show show = (Show)options.show;
    *scene = (Scene){ui, options, demo_of(show), .views.ui = ui};
    scene->state = allocate(scene->demo->state_size + 1);
    for (View view = 0; view < VIEWS; view++)
        if (strcmp(VIEW_INFO[view].name, SHOW_NAMES[show]) == 0)
            views_turn(&scene->views, view);
    if (!scene->demo->is_model)
        play_start(&scene->play, ui,
                   setup_game(setup, false, IGNORE_PROBLEMS), options.seed);
    if (show == SHOW_TWINS)
        play_start(&scene->twin, ui, setup_game(setup, true, IGNORE_PROBLEMS),
                   options.twin_seed);
    if (scene->demo->start)
        scene->demo->start(scene);
}

static void play_free(Play *play)
{
    pilot_stop(&play->pilot);
    session_free(play->session);
}

void scene_free(Scene *scene)
{
    play_free(&scene->play);
    play_free(&scene->twin);
    views_free(&scene->views);
    free(scene->state);
    *scene = (Scene){0};
}

/* The tick's events have to last until the demo has seen them, so the
 * script's next commands wait until the next tick starts. Returns false when
 * there is nothing left to play. */
static bool play_tick(Play *play, Flaw flaw, Phases *phases)
{
    if (!play->session)
        return false;
    World *world = &play->session->world;
    bool waits = pilot_steer(&play->pilot, play->session);
    flashes_age(&play->flashes);
    world->events.count = 0;
    if (world->outcome != OPEN || (!waits && world_is_quiet(world)))
        return false;
    if (phases) {
        phases_begin(phases, world);
        phases_finish(phases);
    }
    if (flaw == FLAW_NO_LEAD || flaw == FLAW_NO_SWEEP)
        flawed_tick(world, flaw);
    else
        sim_tick(world);
    flashes_add(&play->flashes, world);
    return true;
}

void scene_tick(Scene *scene)
{
    Flaw flaw = (Flaw)scene->options.flaw;
    bool shows_phases = scene->options.show == SHOW_TICK;
    bool busy = play_tick(&scene->play, flaw,
                          shows_phases ? &scene->views.phases : NULL);
    busy |= play_tick(&scene->twin, flaw, NULL);
    scene->ticks++;
    if (!scene->demo->is_model)
        scene->idle_ticks = busy ? 0 : scene->idle_ticks + 1;
    if (scene->demo->tick)
        scene->demo->tick(scene);
}

void scene_step(Scene *scene)
{
    if (scene->demo->step)
        scene->demo->step(scene);
    else
        scene_tick(scene);
}

void scene_step_phase(Scene *scene)
{
    Phases *phases = &scene->views.phases;
    if (scene->options.show != SHOW_TICK || scene->idle_ticks > 0) {
        scene_step(scene);
        return;
    }
    if (!phases_are_half_done(phases)) {
        pilot_steer(&scene->play.pilot, scene->play.session);
        phases_begin(phases, scene_world(scene));
    }
    phases_run_next(phases);
    if (phases->done == PHASES)
        scene_tick(scene);
}

bool scene_is_over(const Scene *scene)
{
    return scene->idle_ticks >
           3 * scene->options.speed * TICKS_PER_SECOND / WHOLE;
}
