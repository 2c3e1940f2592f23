#include "screens/learn/scene.h"

#include "render/effects.h"
#include "render/pieces.h"
#include "render/terrain.h"
#include "screens/learn/flaws.h"
#include "screens/play/facts.h"
#include "sim/tick.h"
#include "words/refusals.h"

static Board draw_world(const World *world, const Flashes *flashes,
                        const Easel *easel)
{
    const Map *map = world->map;
    int scale = easel->scale;
    Board board = {easel->panel.canvas, easel->panel.look,
                   box_centred(easel->picture, 2 * scale * map->width,
                               scale * map->height),
                   .scale = scale};
    Region way = region_of_way(&world->land, &world->maze);
    terrain_draw(&board, map, &world->land, &way, NULL);
    effects_draw_under(flashes, &board);
    pieces_draw(&board, world);
    effects_draw_over(flashes, &board);
    return board;
}

Board play_draw(const Play *play, const Easel *easel)
{
    return draw_world(&play->session->world, &play->flashes, easel);
}

static void draw_game(Scene *scene, Easel *easel)
{
    const World *world = scene_world(scene);
    Pen *pen = &easel->panel;
    play_draw(&scene->play, easel);
    facts_row(pen, "Tick", "%s", figure(world->tick).text);
    facts_row(pen, "Enemies", "%d", world->enemies.count);
    facts_row(pen, "Shots", "%d", world->shots.count);
    facts_row(pen, "Gold", "%s", figure(world->gold).text);
    facts_row(pen, "Lives", "%d", world->lives);
}

/* There is no cursor here, so the page looks at what has come first. */
static Tile centre_of_interest(const World *world, View view)
{
    if (view == VIEW_MAZE && world->enemies.count > 0)
        return world->enemies.items[0].leg.tile;
    return world->towers.count > 0 ? world->towers.items[0].tile
                                   : world->map->entry;
}

static void draw_with_pages(Scene *scene, Easel *easel)
{
    Pages *pages = &scene->pages;
    pages->world = phases_are_half_done(&pages->phases) ? &pages->phases.world
                                                        : scene_world(scene);
    pages->cursor = centre_of_interest(pages->world, pages->view);
    Board board = draw_world(pages->world, &scene->play.flashes, easel);
    pages_mark(pages, &board);
    pen_wrap(&easel->panel, INK_STRONG, "Tick %s",
             figure(pages->world->tick).text);
    pages_write(pages, &easel->panel);
    if (phases_are_half_done(&pages->phases))
        pen_wrap(&easel->panel, INK_HINT, "%s: %s.",
                 phases_last_name(&pages->phases),
                 phases_last_about(&pages->phases));
}

static const Demo *demo_of(Show show)
{
    static const Demo GAME_DEMO = {.draw = draw_game};
    static const Demo PAGES_DEMO = {.draw = draw_with_pages};
    static const Demo *const DEMOS[SHOWS] = {
        [SHOW_GAME] = &GAME_DEMO,     [SHOW_TOY] = &TOY_DEMO,
        [SHOW_RACE] = &RACE_DEMO,     [SHOW_SPIRAL] = &SPIRAL_DEMO,
        [SHOW_PAIRS] = &PAIRS_DEMO,   [SHOW_COOLDOWN] = &COOLDOWN_DEMO,
        [SHOW_TRAILS] = &TRAILS_DEMO, [SHOW_FLOOD] = &FLOOD_DEMO,
        [SHOW_TWINS] = &TWINS_DEMO,   [SHOW_WIRE] = &WIRE_DEMO,
        [SHOW_REPAIR] = &REPAIR_DEMO, [SHOW_BETWEEN] = &BETWEEN_DEMO,
        [SHOW_SEARCH] = &SEARCH_DEMO, [SHOW_COPIES] = &COPIES_DEMO};
    return DEMOS[show] ? DEMOS[show] : &PAGES_DEMO;
}

/* A teacher's script that the rules refuse would otherwise just look dull. */
static void refused(void *ui, const World *world, Command command,
                    Refusal why)
{
    ui_say(ui, INK_BAD, "A command was refused. %s",
           phrase_refusal(world, command, why).text);
}

static void play_start(Play *play, Ui *ui, Cast cast, int seed)
{
    play->session = session_new(must_have(cast.map), NORMAL, (uint64_t)seed);
    play->session->listener = (Listener){.refused = refused, .context = ui};
    play->pilot.script = cast.script;
    pilot_steer(&play->pilot, play->session);
}

void scene_start(Scene *scene, Ui *ui, const Setup *setup)
{
    scene_free(scene);
    Problems none = {0};
    Dials dials = setup_dials(setup, &none);
    Show show = (Show)dials.show;
    *scene = (Scene){ui, dials, demo_of(show), .pages.ui = ui};
    scene->state = allocate(scene->demo->state_size + 1);
    for (View view = 0; view < VIEWS; view++)
        if (strcmp(view_name(view), SHOW_NAMES[show]) == 0)
            pages_turn(&scene->pages, view);
    if (!scene->demo->is_model)
        play_start(&scene->play, ui, setup_cast(setup, false, &none),
                   dials.seed);
    if (show == SHOW_TWINS)
        play_start(&scene->twin, ui, setup_cast(setup, true, &none),
                   dials.twin_seed);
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
    pages_free(&scene->pages);
    free(scene->state);
    *scene = (Scene){0};
}

/* The tick's events have to last until the demo has seen them, so the
 * script's next commands wait for the start of the next. False when there
 * is nothing left to play. */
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
    Flaw flaw = (Flaw)scene->dials.flaw;
    bool dissected = scene->dials.show == SHOW_TICK;
    bool busy = play_tick(&scene->play, flaw,
                          dissected ? &scene->pages.phases : NULL);
    busy |= play_tick(&scene->twin, flaw, NULL);
    scene->ticks++;
    if (!scene->demo->is_model)
        scene->resting = busy ? 0 : scene->resting + 1;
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
    Phases *phases = &scene->pages.phases;
    if (scene->dials.show != SHOW_TICK || scene->resting > 0) {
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

bool scene_is_spent(const Scene *scene)
{
    return scene->resting > 3 * scene->dials.speed * TICKS_PER_SECOND / WHOLE;
}
