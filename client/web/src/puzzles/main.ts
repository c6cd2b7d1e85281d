import "../main";
import { addPart } from "../parts";
import { PUZZLES } from "./part";

addPart("puzzles", PUZZLES);
