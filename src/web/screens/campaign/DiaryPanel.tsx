import { client } from '../../data/client.js';
import { useStored } from '../../data/useData.js';
import { DiaryPages } from '../../recap/DiaryPages.js';
import ShareStory from '../../recap/ShareStory.js';
import { useSpeaker } from '../../speaker.js';
import { Problems } from '../../ui/Problems.js';

export default function DiaryPanel({ id }: { id: string }) {
  const speaker = useSpeaker();
  const { data: diary, problems } = useStored(() => client.readDiary({ id }), [id]);
  if (!diary) return <Problems problems={problems} />;
  return diary.entries.length > 0 ? (
    <DiaryPages diary={diary} first={diary.entries[0]?.fight}>
      {({ fight }) => <ShareStory id={fight} linksToStory />}
    </DiaryPages>
  ) : (
    <p className="muted">
      {speaker.say([
        'Al terminar un combate, pulsa «Compartir con la mesa»: su resumen quedará aquí, y los jugadores podrán leerlo.',
        'When a fight ends, press "Share with the table": its recap will stay here, and the players can read it.',
      ])}
    </p>
  );
}
