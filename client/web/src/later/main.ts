import "../main";
import { addPart } from "../parts";
import { LATER } from "./part";

addPart("later", LATER);
